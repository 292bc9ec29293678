/// <reference lib="dom" />
import { formatReport, type Report } from '@backtrail/errors';

const KIND_TITLES = {
  uncaught: 'Uncaught error',
  handled: 'Handled by an error boundary',
  logged: 'Logged by React',
  restored: 'Before this page loaded',
};

export type ErrorKind = keyof typeof KIND_TITLES;

export interface OverlayOptions {
  /** Only `uncaught` opens the overlay. For the other kinds it stays closed, behind a badge. */
  readonly kind: ErrorKind;
  /** Returns the URL that opens a location in the editor when it is fetched. */
  getEditorUrl(file: string, line: string, column: string): string;
}

interface Entry {
  readonly article: Element;
  readonly text: string;
  readonly kind: ErrorKind;
}

/** Later failures mostly follow from the first. */
const MAX_REPORTS = 50;

/** Extends the style sheet of the HTML report, whose colour variables it uses. */
const STYLE = `
dialog.report { box-sizing: border-box; width: min(960px, 100vw - 32px); max-width: none; max-height: calc(100vh - 64px);
  margin: 32px auto auto; padding: 0; color: inherit; box-shadow: 0 24px 64px #0005; outline: none;
  overscroll-behavior: contain }
dialog::backdrop { background: #0b0d1299; backdrop-filter: blur(3px) }
.toolbar { position: sticky; top: 0; background: var(--card) }
article a { color: inherit; text-decoration: none }
article a:is(:hover, :focus-visible) { text-decoration: underline }
.badge { position: fixed; bottom: 16px; left: 16px; z-index: 2147483647; padding: 6px 14px; border: 0;
  border-radius: 16px; background: #c01c33; color: #fff; box-shadow: 0 4px 14px #0005; font: inherit; cursor: pointer }`;

let overlay: Overlay | undefined;

/** Adds a report to the overlay, which it creates if the page has none. */
export function showOverlay(report: Report, { kind, getEditorUrl }: OverlayOptions): void {
  const reportDocument = new DOMParser().parseFromString(
    formatReport(report, { format: 'html' }),
    'text/html',
  );
  for (const locationElement of reportDocument.querySelectorAll<HTMLElement>('[data-file]')) {
    const { file, line, column } = locationElement.dataset;
    const href = getEditorUrl(file!, line!, column!);
    const link = createElement('a', { href, title: 'Open in the editor' }, ...locationElement.childNodes);
    link.addEventListener('click', (event) => {
      event.preventDefault();
      void fetch(href).catch(() => {});
    });
    locationElement.append(link);
  }
  if (!overlay?.host.isConnected) overlay = new Overlay(reportDocument.querySelector('style')!.textContent);
  const text = formatReport(report, { color: false });
  overlay.addEntry({ article: reportDocument.querySelector('article')!, text, kind });
}

export function isOverlayShown(): boolean {
  return !!overlay?.host.isConnected;
}

export function closeOverlay(): void {
  overlay?.host.remove();
}

/** A modal dialog that shows one report at a time, and a badge that opens it. */
class Overlay {
  readonly host = document.createElement('backtrail-overlay');
  readonly #entries: Entry[] = [];
  #index = 0;
  readonly #status = createElement('span', { ariaLive: 'polite' });
  readonly #previousButton = createButton('‹', () => this.#selectEntry(this.#index - 1), 'Previous error');
  readonly #nextButton = createButton('›', () => this.#selectEntry(this.#index + 1), 'Next error');
  readonly #copyButton = createButton('', () => void this.#copyReport());
  readonly #badge = createButton('', () => this.#openDialog(this.#entries.length - 1));
  readonly #dialog = createElement('dialog', {
    className: 'report',
    ariaLabel: 'Error report',
    tabIndex: -1,
  });

  constructor(reportStyle: string) {
    const dialog = this.#dialog;
    const pager = createElement('nav', {}, this.#previousButton, this.#nextButton, this.#status);
    const closeButton = createButton('Close', closeOverlay);
    dialog.append(createElement('header', { className: 'toolbar' }, pager, this.#copyButton, closeButton));
    dialog.addEventListener('close', () => this.host.remove());
    dialog.addEventListener('click', ({ target }) => target === dialog && closeOverlay());
    dialog.addEventListener('keydown', ({ key, altKey, metaKey, shiftKey }) => {
      if (altKey || metaKey || shiftKey) return;
      if (key === 'ArrowLeft') this.#previousButton.click();
      if (key === 'ArrowRight') this.#nextButton.click();
    });
    this.#badge.className = 'badge';

    // Unlike a style element, such a sheet is allowed under any content security policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`:host { all: initial }${reportStyle.replace(':root', '.root')}${STYLE}`);
    const shadow = this.host.attachShadow({ mode: 'open' });
    shadow.adoptedStyleSheets = [sheet];
    shadow.append(createElement('div', { className: 'root' }, this.#badge, dialog));
    // Outside the body, which a framework may own and replace.
    document.documentElement.append(this.host);
  }

  addEntry(entry: Entry): void {
    const entries = this.#entries;
    const isSame = ({ text, kind }: Entry): boolean =>
      text === entry.text && (kind === entry.kind || entry.kind === 'restored');
    const opensDialog = entry.kind === 'uncaught' && !this.#dialog.open;
    if (entries.some(isSame) || (entries.length >= MAX_REPORTS && !opensDialog)) return;
    entries.push(entry);
    const noun = entries.every(({ kind }) => kind === 'handled') ? 'handled error' : 'error';
    this.#badge.textContent = `${entries.length} ${noun}${entries.length === 1 ? '' : 's'}`;
    if (opensDialog) this.#openDialog(entries.length - 1);
    else this.#updatePager();
  }

  #openDialog(index: number): void {
    this.#badge.remove();
    this.#dialog.showModal();
    this.#selectEntry(index);
  }

  #selectEntry(index: number): void {
    this.#index = index;
    this.#dialog.querySelector('article')?.remove();
    this.#dialog.append(this.#entries[index]!.article);
    this.#dialog.scrollTop = 0;
    // A pager button that becomes disabled would lose the focus, and the arrow keys with it.
    this.#dialog.focus();
    this.#copyButton.textContent = 'Copy as text';
    this.#updatePager();
  }

  #updatePager(): void {
    const count = this.#entries.length;
    const kind = KIND_TITLES[this.#entries[this.#index]!.kind];
    this.#status.textContent = count > 1 ? `${this.#index + 1} of ${count} · ${kind}` : kind;
    this.#previousButton.disabled = this.#index === 0;
    this.#nextButton.disabled = this.#index === count - 1;
    this.#previousButton.hidden = this.#nextButton.hidden = count === 1;
  }

  async #copyReport(): Promise<void> {
    const { text } = this.#entries[this.#index]!;
    let isCopied = true;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // `navigator.clipboard` is undefined in an insecure context, such as a dev server on a LAN address.
      const textArea = createElement('textarea', { value: text });
      this.#dialog.append(textArea);
      textArea.select();
      isCopied = document.execCommand('copy');
      textArea.remove();
      this.#copyButton.focus();
    }
    this.#copyButton.textContent = isCopied ? 'Copied' : 'Copy failed';
  }
}

function createElement<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function createButton(text: string, onclick: () => void, ariaLabel: string | null = null): HTMLButtonElement {
  return createElement('button', { onclick, ariaLabel }, text);
}
