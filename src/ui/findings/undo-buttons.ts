import { css, html, type TemplateResult } from 'lit';
import { Redo2, Undo2 } from 'lucide';
import { Panel } from '../panel';
import { controlStyles } from '../theme';
import { iconButton } from '../widgets';

/** Undo and redo. Each names its step. */
class UndoButtons extends Panel {
  static override styles = [
    controlStyles,
    css`
      div {
        display: flex;
      }
    `,
  ];

  protected subscribe(): void {
    this.on(this.inspector.review.history.changed);
  }

  protected override render(): TemplateResult {
    const { review } = this.inspector;
    const { undoLabel, redoLabel } = review.history;
    return html`<div role="group" aria-label="Undo and redo">
      ${iconButton(Undo2, `Undo ${undoLabel ?? ''}`.trim(), () => review.undo(), { key: 'Ctrl+Z', disabled: !undoLabel })}
      ${iconButton(Redo2, `Redo ${redoLabel ?? ''}`.trim(), () => review.redo(), { key: 'Ctrl+Y', disabled: !redoLabel })}
    </div>`;
  }
}
customElements.define('partscope-undo-buttons', UndoButtons);
