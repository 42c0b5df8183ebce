import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LatestJob, explain, searching, type LengthUnit } from '../../inspector';
import { finerThan, type ClashRequest } from '../../inspector/clash';
import { Answer } from '../answer';
import { Panel } from '../panel';
import { lengthField, lengthStyles } from '../fields';
import { sidePanelStyles } from '../side-panel';
import { controlStyles } from '../theme';
import { counted, valueOf } from '../widgets';
import { choicesOf, mainAssemblies, requestFor, type Choices, type PartSet } from './choices';
import { setupStyles } from './styles';

const SIDES = ['Check', 'Against'] as const;
const LENGTHS = {
  clearance: ['Clearance', 'Gaps under this are reported'],
  tolerance: ['Tolerance', 'Overlaps and gaps up to this count as contacts'],
} as const;

const optionFor = (set: PartSet): string => (set.type === 'row' ? String(set.id) : set.type);

/** What is to be checked against what, and how closely. */
export class ClashSetup extends Panel {
  static override styles = [controlStyles, sidePanelStyles, lengthStyles, setupStyles];

  readonly #matches = SIDES.map(() => new Answer<readonly number[]>(this));
  readonly #assemblies = new Answer<readonly number[]>(this);
  readonly #requesting = new LatestJob();
  #problem: string | null = null;

  protected subscribe(): void {
    const { internals, selection } = this.inspector;
    this.on(internals.workspace.modelChanged, () => this.#requesting.cancel());
    this.on(selection.changed);
    this.on(this.context.preferences.page.changed);
  }

  /** Starts the check, or says why it cannot. */
  run(): void {
    if (this.renderRoot.querySelector('input:invalid'))
      return void this.find<HTMLInputElement>('input:invalid').reportValidity();
    this.#requesting.start(requestFor(this.model, this.#choices), (request) => this.#check(request));
  }

  get #choices(): Choices {
    return choicesOf(this.context);
  }

  #choose(changes: Partial<Choices>): void {
    Object.assign(this.#choices, changes);
    this.#problem = null;
    this.requestUpdate();
    this.dispatchEvent(new Event('chosen'));
  }

  #check(request: ClashRequest): void {
    const refuse = (problem: string): void => {
      this.#problem = problem;
      this.requestUpdate();
      this.dispatchEvent(new Event('refused'));
    };
    if (request.a?.length === 0 || request.b?.length === 0) return refuse('The search matches no parts.');
    const { sets, clearance, tolerance } = this.#choices;
    this.#choose({ checked: { sets, clearance, tolerance } });
    const { clashes } = this.inspector;
    this.dispatchEvent(new Event('started'));
    clashes.check(request).catch((error: unknown) => {
      if ((error as Error).name !== 'AbortError' && clashes.status.problem !== explain(error))
        refuse(explain(error));
    });
  }

  protected override render(): TemplateResult {
    const { preferences } = this.context;
    // A unit that merely suits a building's size is too coarse for its gaps.
    const unit = preferences.page.get().unit === 'auto' ? finerThan(preferences.unit) : preferences.unit;
    const onKey = ({ key, target }: KeyboardEvent): void => {
      if (key !== 'Enter' || !(target instanceof HTMLInputElement)) return;
      // The field's own change comes after its key.
      target.dispatchEvent(new Event('change'));
      this.run();
    };
    return html`<div class="form" @keydown=${onKey}>
      ${this.#side(0)}${this.#side(1)}
      <div class="lengths">${this.#length('clearance', unit)}${this.#length('tolerance', unit)}</div>
      ${this.#problem ? html`<p role="alert">${this.#problem}</p>` : nothing}
    </div>`;
  }

  #length(field: keyof typeof LENGTHS, unit: LengthUnit): TemplateResult {
    const [label, hint] = LENGTHS[field];
    const choose = (length: number): void => {
      this.context.preferences.choose({ [field]: length });
      this.#choose({ [field]: length });
    };
    return html`<span class="muted" title=${hint}>${label}</span
      >${lengthField({ label, unit, value: this.#choices[field], cannotBeNegative: true }, choose)}`;
  }

  #side(side: 0 | 1): TemplateResult {
    const { model, inspector } = this;
    const [set, { ids }] = [this.#choices.sets[side], inspector.selection];
    const choose = (chosen: PartSet): void =>
      this.#choose({ sets: side === 0 ? [chosen, this.#choices.sets[1]] : [this.#choices.sets[0], chosen] });
    const onChange = (event: Event): void => {
      const value = valueOf(event);
      if (value === 'everything' || value === 'itself') choose({ type: value });
      else if (value === 'search') choose({ type: value, query: '' });
      else choose(value === 'take' ? { type: 'selection', ids } : { type: 'row', id: Number(value) });
    };
    const option = (value: string | number, label: string, isDisabled = false): TemplateResult =>
      html`<option value=${value} .selected=${live(String(value) === optionFor(set))} ?disabled=${isDisabled}>
        ${label}
      </option>`;
    const rows = (label: string, list: readonly number[]): unknown =>
      list.length > 1
        ? html`<optgroup label=${label}>${list.map((id) => option(id, model.parts.name[id]))}</optgroup>`
        : nothing;
    const describe = (list: readonly number[]): string =>
      list.length === 1 ? model.parts.name[list[0]] : `${list.length.toLocaleString('en')} selected`;
    const isTaken = set.type === 'selection' && set.ids === ids;
    return html`<label class="muted" for="side-${side}">${SIDES[side]}</label>
      <select id="side-${side}" @change=${onChange}>
        ${side === 1 ? option('itself', 'Itself') : nothing}${option('everything', 'Everything')}
        ${set.type === 'selection' ? option('selection', describe(set.ids)) : nothing}
        ${isTaken ? nothing : option('take', ids.length > 0 ? `The selection (${describe(ids)})` : 'The selection', ids.length === 0)}
        ${option('search', 'Parts that match a search')} ${rows('Files', inspector.files)}
        ${rows('Assemblies', this.#assemblies.to(mainAssemblies, model) ?? [])}
      </select>
      ${set.type === 'search' ? this.#search(side, set.query, choose) : nothing}`;
  }

  #search(side: 0 | 1, query: string, choose: (set: PartSet) => void): TemplateResult {
    const matches = this.#matches[side].to(searching, this.model, query);
    const isKnown = matches && query.trim() && !this.#matches[side].isStale;
    return html`<label class="search">
      <input
        type="search"
        spellcheck="false"
        placeholder="Name, or property=value"
        aria-label="${SIDES[side]} the parts that match"
        .value=${query}
        @input=${(event: Event) => choose({ type: 'search', query: valueOf(event) })}
      />
      <span role="status">${isKnown ? counted(matches.length, 'match', 'matches') : ''}</span>
    </label>`;
  }
}
customElements.define('partscope-clash-setup', ClashSetup);
