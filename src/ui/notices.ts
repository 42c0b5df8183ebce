import { css, html, nothing, type TemplateResult } from 'lit';
import { Info, TriangleAlert, X } from 'lucide';
import { explain, type Drawing, type LoadStatus } from '../inspector';
import { exportReview } from './findings/actions';
import { messagesOf } from './findings/messages';
import { noticesAboutModel, warningsAsNotices, type Notice } from './load-notices';
import { Panel } from './panel';
import { controlStyles } from './theme';
import { icon, iconButton } from './widgets';

/** Progress with its Cancel button, and what the user should know about a load or the review. */
class Notices extends Panel {
  static override properties = { errorsOnly: { type: Boolean } };
  static override styles = [
    controlStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        align-items: center;
        gap: 8px;
        pointer-events: none;
      }
      .card {
        display: flex;
        align-items: center;
        gap: 10px;
        max-width: min(560px, 100%);
        padding: 6px 6px 6px 12px;
        pointer-events: auto;
      }
      .text {
        min-width: 0;
        max-height: 30vh;
        padding: 4px 0;
        overflow: auto;
        overflow-wrap: anywhere;
        white-space: pre-line;
      }
      .error > svg {
        color: var(--danger);
      }
      .warning > svg {
        color: var(--caution);
      }
      .info > svg {
        color: var(--accent);
      }
      .lasting {
        flex-wrap: wrap;
        justify-content: end;
        row-gap: 0;
      }
      .lasting .text {
        flex: 1 1 250px;
      }
      .loading {
        width: 380px;
      }
      .loading div {
        flex: 1;
        min-width: 0;
      }
    `,
  ];

  declare errorsOnly: boolean;
  #notices: Notice[] = [];

  protected subscribe(): void {
    const { loads, internals } = this.inspector;
    this.on(loads.statusChanged, () => {
      // An error is of the last load, and the next may open nothing that would clear it.
      if (loads.status) this.#notices = this.#notices.filter(({ level }) => level !== 'error');
    });
    if (!this.errorsOnly) this.on(messagesOf(this.inspector).changed);
    this.on(loads.failed, (error) => {
      this.#notices = [
        ...this.#notices.filter(({ level }) => level !== 'error'),
        { level: 'error', text: explain(error) },
      ];
    });
    const { modelChanged, drawings } = internals.workspace;
    let open: readonly Drawing[] = [];
    this.on(modelChanged, () => {
      this.#notices = this.errorsOnly
        ? []
        : [...noticesAboutModel(this.inspector), ...this.#notices.filter(({ about }) => about)];
    });
    this.on(drawings.changed, () => {
      const before = open;
      open = drawings.list.map(({ drawing }) => drawing);
      const added = open.filter((drawing) => !before.includes(drawing));
      const isKept = ({ about, level }: Notice): boolean =>
        about ? about === drawings.current?.drawing : level !== 'error' || added.length === 0;
      const fresh = this.errorsOnly ? [] : added.flatMap((about) => warningsAsNotices(about.warnings, about));
      this.#notices = [...this.#notices.filter(isKept), ...fresh];
    });
  }

  protected override render(): TemplateResult {
    const { status } = this.inspector.loads;
    return html`${this.#notices.map((notice) => this.#notice(notice))}${this.errorsOnly ? nothing : this.#aboutReview()}${status && !this.errorsOnly ? this.#progress(status) : nothing}`;
  }

  /** That work is not being saved cannot be dismissed. */
  #aboutReview(): TemplateResult {
    const { review } = this.inspector;
    const messages = messagesOf(this.inspector);
    const { latest, isAtRisk } = messages;
    const { ledger, scope } = review.session.review;
    const isElsewhere = isAtRisk && ledger.unsaved.some(({ item }) => item && !scope.includes(item));
    const advice = isElsewhere
      ? 'Some is on files that are closed: open them again, and export it.'
      : 'Export it before you leave.';
    return html`${latest ? this.#notice(latest, () => messages.latest === latest && messages.say(null)) : nothing}
    ${
      isAtRisk
        ? html`<div class="card error lasting" role="alert">
            ${icon(TriangleAlert)}
            <span class="text">Your review is not being saved. ${review.status.problem} ${advice}</span>
            <button class="outlined" @click=${() => exportReview(this.context, 'json')}>Export</button>
            <button @click=${() => review.session.saver.wake()}>Try again</button>
          </div>`
        : nothing
    }`;
  }

  #notice(notice: Notice, onDismiss?: () => void): TemplateResult {
    const { level, text, action } = notice;
    const dismiss = (): void => {
      this.#notices = this.#notices.filter((other) => other !== notice);
      onDismiss?.();
      this.requestUpdate();
    };
    const act = (): void => {
      action!.run();
      dismiss();
    };
    return html`<div class="card ${level}" role=${level === 'error' ? 'alert' : 'status'}>
      ${icon(level === 'info' ? Info : TriangleAlert)}<span class="text">${text}</span>
      ${action ? html`<button class="outlined" @click=${act}>${action.label}</button>` : nothing}
      ${notice.control}${iconButton(X, 'Dismiss', dismiss)}
    </div>`;
  }

  #progress({ stage, fileName, fraction }: LoadStatus): TemplateResult {
    const label = `${stage === 'downloading' ? 'Downloading' : 'Reading'} ${fileName}`;
    return html`<div class="card loading">
      <div>
        <div class="clip" role="status">${label}</div>
        <progress aria-label=${label} value=${fraction ?? nothing}></progress>
      </div>
      <button class="outlined" @click=${() => this.inspector.cancel()}>Cancel</button>
    </div>`;
  }
}
customElements.define('partscope-notices', Notices);
