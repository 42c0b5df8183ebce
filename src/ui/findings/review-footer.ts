import { css, html, type TemplateResult } from 'lit';
import {
  Building2,
  Check,
  Download,
  Ellipsis,
  FileJson,
  FileText,
  Image,
  LoaderCircle,
  SaveOff,
  TriangleAlert,
  Upload,
  type IconNode,
} from 'lucide';
import { Panel } from '../panel';
import { controlStyles } from '../theme';
import { icon, valueOf } from '../widgets';
import { exportReview, importReview, type ExportFormat } from './actions';
import { messagesOf } from './messages';
import { fieldStyles } from './styles';
import { describeCounts } from './words';

const EXPORTS: readonly (readonly [ExportFormat, IconNode, label: string, detail: string])[] = [
  ['html', FileText, 'Report', 'A web page with pictures, to send or print'],
  ['png', Image, 'Picture', 'A PNG of this view, with labels and pins'],
  ['bcf', Building2, 'BCF 2.1', 'The notes on an IFC model, for BIM tools'],
  ['json', FileJson, 'Review file', 'All of it, to keep or to import elsewhere'],
];

/** Whether the review is saved, and the ways in and out of it. */
class ReviewFooter extends Panel {
  static override styles = [
    controlStyles,
    fieldStyles,
    css`
      :host {
        padding: 8px 14px 10px;
        border-top: 1px solid var(--line);
      }
      [role='status'] {
        display: flex;
        gap: 6px;
        margin: 0 0 8px;
        color: var(--muted);
        font-size: 12px;
      }
      [role='status'].failed {
        color: var(--danger);
      }
      .buttons {
        display: flex;
        flex-wrap: wrap;
        gap: 6px;
        anchor-name: --buttons;
      }
      .buttons > :not(.icon) {
        flex: auto;
      }
      [popover] {
        position-anchor: --buttons;
        position-area: top span-left;
        width: 304px;
        margin: 0 0 6px;
        padding: 5px;
      }
      button.choice {
        justify-content: start;
        gap: 10px;
        width: 100%;
        height: auto;
        padding: 6px 9px;
        text-align: start;
        white-space: normal;
      }
      small {
        display: block;
        color: var(--muted);
        font-size: 12px;
      }
      #more:popover-open {
        display: grid;
        gap: 12px;
        padding: 12px;
      }
      #more input {
        margin-top: 4px;
      }
      #more small {
        margin-top: 4px;
      }
      .danger {
        color: var(--danger);
      }
    `,
  ];

  protected subscribe(): void {
    this.on(this.inspector.review.changed);
    this.on(this.inspector.review.statusChanged);
  }

  protected override render(): TemplateResult {
    const { review, partCount, internals } = this.inspector;
    const [content, isNothingOpen] = [
      describeCounts(review.counts),
      review.session.review.scope.files.length === 0,
    ];
    const canExport = {
      html: true,
      json: true,
      png: partCount > 0 && !internals.stage.unavailable,
      bcf: review.hasIfc && review.counts.notes > 0,
    };
    return html`${this.#status(content)}
      <div class="buttons">
        <button class="outlined" popovertarget="exports" ?disabled=${isNothingOpen}>
          ${icon(Download)}Export
        </button>
        <button
          class="outlined"
          title="Add a review file to this review"
          ?disabled=${isNothingOpen}
          @click=${() => this.find('[type=file]').click()}
        >
          ${icon(Upload)}Import
        </button>
        <button
          class="icon outlined"
          popovertarget="more"
          aria-label="More"
          title="Your name, and starting afresh"
        >
          ${icon(Ellipsis)}
        </button>
      </div>
      <input type="file" accept=".json,application/json" hidden @change=${() => this.#onFile()} />
      <div id="exports" class="card" popover>
        ${EXPORTS.map(
          ([format, shape, label, detail]) =>
            html`<button
              class="choice"
              popovertarget="exports"
              popovertargetaction="hide"
              ?disabled=${!canExport[format]}
              @click=${() => exportReview(this.context, format)}
            >
              ${icon(shape)}<span>${label}<small>${detail}</small></span>
            </button>`,
        )}
      </div>
      <div id="more" class="card" popover>
        <label>
          Your name, for new notes and reports
          <input
            autocomplete="name"
            .value=${review.author}
            @input=${(event: Event) => this.context.preferences.choose({ author: valueOf(event) })}
          />
        </label>
        <div ?hidden=${!review.isCarriedOver}>
          <button class="outlined" @click=${() => review.separate()}>It is another model</button>
          <small>Leaves the review of an earlier file of this name with that file.</small>
        </div>
        <div>
          <button class="outlined danger" ?disabled=${!content} @click=${() => this.#startAfresh(content)}>
            Start afresh
          </button>
          <small>${content ? `Deletes ${content}.` : 'This review is empty.'}</small>
        </div>
      </div>`;
  }

  #status(content: string): TemplateResult {
    const { state, problem } = this.inspector.review.status;
    const [shape, text] = {
      off: [SaveOff, 'This page does not keep reviews. Export to keep it.'] as const,
      saving: [LoaderCircle, content ? `Saving in this browser: ${content}` : 'Saving…'] as const,
      saved: [
        Check,
        content ? `Saved in this browser: ${content}` : 'Your review is saved in this browser as you go',
      ] as const,
      failed: [TriangleAlert, `Not saved. ${problem}`] as const,
    }[state];
    return html`<p role="status" aria-live="off" class=${state}>${icon(shape)}<span>${text}</span></p>`;
  }

  #onFile(): void {
    const input = this.find<HTMLInputElement>('[type=file]');
    if (input.files?.[0]) void importReview(this.inspector, input.files[0]);
    input.value = '';
  }

  #startAfresh(content: string): void {
    const { review } = this.inspector;
    this.find('#more').hidePopover();
    review.clear();
    const messages = messagesOf(this.inspector);
    const notice = {
      level: 'info',
      text: `Deleted ${content}.`,
      action: { label: 'Undo', run: () => review.undo() },
    } as const;
    messages.say(notice);
    // After any other step, its button would undo that one.
    const stop = review.history.changed.listen(() => {
      stop();
      if (messages.latest === notice) messages.say(null);
    });
  }
}
customElements.define('partscope-review-footer', ReviewFooter);
