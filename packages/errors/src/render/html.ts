import { getPackageName, isBacktrailFile } from '@backtrail/frame/internal';
import type { Excerpt, Report, ReportFrame } from '../core/report.ts';
import { escapeHtml, highlightSource, renderProse } from './markup.ts';
import {
  describeFrames,
  formatErrorFields,
  formatFrameTitle,
  formatHeading,
  formatMappingNote,
  formatRelativeLocation,
  getSections,
  groupOrigins,
  listCauses,
  TRUNCATION_NOTE,
  type RenderOptions,
  type Row,
  type Section,
} from './outline.ts';
import { STYLE } from './style.ts';
import { renderText } from './text.ts';

/** The page's only script. The content security policy allows it by `COPY_HANDLER_HASH`, its SHA-256 in base64. */
const COPY_HANDLER =
  "navigator.clipboard.writeText(this.dataset.text).then(() => { this.textContent = 'Copied' })";
const COPY_HANDLER_HASH = 'X8/vYY+TqOR6OurS0YQ0xlj1kIsk2W855+hLYQu3oSM=';

/** Renders one page with no external resources. */
export function renderHtml(reports: readonly Report[], options: RenderOptions): string {
  const title =
    reports.length === 1 ? `${reports[0]!.name}: ${reports[0]!.message}` : `${reports.length} failures`;
  const sections = reports.map(
    (report, index) => `<section class="report" id="report-${index + 1}">
<header class="toolbar"><nav>${renderPager(index + 1, reports.length)}</nav>${renderCopyButton(report, options)}</header>
${renderArticle(report, options)}
</section>`,
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-hashes' 'sha256-${COPY_HANDLER_HASH}'">
<title>${escapeHtml(title.slice(0, 120))}</title>
<style>${STYLE}</style>
${sections.join('\n')}
</html>`;
}

/** The links scroll, so that every report stays in the page for searching and printing. */
function renderPager(reportNumber: number, reportCount: number): string {
  if (reportCount === 1) return 'Backtrail';
  const renderLink = (target: number, label: string, symbol: string): string =>
    `<a${target >= 1 && target <= reportCount ? ` href="#report-${target}"` : ''} aria-label="${label}">${symbol}</a>`;
  return `${renderLink(reportNumber - 1, 'Previous error', '‹')}${reportNumber} of ${reportCount}${renderLink(reportNumber + 1, 'Next error', '›')}`;
}

function renderCopyButton(report: Report, options: RenderOptions): string {
  const text = escapeHtml(renderText(report, { ...options, color: false }));
  return `<button data-text="${text}" onclick="${escapeHtml(COPY_HANDLER)}">Copy as text</button>`;
}

function renderArticle(report: Report, options: RenderOptions): string {
  if (report.raw !== undefined) return `<article><pre>${escapeHtml(report.raw)}</pre></article>`;
  const suggestions = report.suggestions.map((text) => `<li>${renderProse(text)}</li>`).join('');
  const text = formatErrorFields(report);
  return [
    `<article><h1>${escapeHtml(formatHeading(report))}</h1>`,
    `<p class="message">${escapeHtml(report.message)}</p>`,
    text && `<pre class="fields">${escapeHtml(text)}</pre>`,
    ...getSections(report, options).map((section) => renderSection(section, options)),
    renderOrigins(report, options),
    suggestions && `<h2>Suggestions</h2><ol>${suggestions}</ol>`,
    ...listCauses(report).map(({ title, cause }) => `<h2>${title}</h2>${renderArticle(cause, options)}`),
    report.truncated ? `<p class="note">${TRUNCATION_NOTE}</p>` : '',
    '</article>',
  ].join('\n');
}

/** The excerpt comes first, with the library frames that its line called. A stack's callers follow, innermost first. */
function renderSection({ title, rows, isStack }: Section, options: RenderOptions): string {
  const renderRows = (selected: readonly Row[]): string =>
    selected.map((row) => renderRow(row, options)).join('');
  const renderList = (selected: readonly Row[]): string =>
    selected.length > 0 ? `<div class="frames">${renderRows(selected)}</div>` : '';
  const heading = title ? `<h2>${renderProse(title)}</h2>` : '';
  const ordered = isStack ? rows.toReversed() : rows;
  const index = ordered.findIndex((row) => 'frame' in row && row.showsExcerpt);
  if (index < 0) return heading + renderList(ordered);
  const remaining = ordered.slice(index + 1);
  return [
    heading,
    `<div class="excerpt">${renderRows([ordered[index]!, ...ordered.slice(0, index)])}</div>`,
    isStack && remaining.length > 0 ? '<h3>Called from</h3>' : '',
    renderList(remaining),
  ].join('');
}

function renderRow(row: Row, options: RenderOptions): string {
  const renderFrame = (frame: ReportFrame, body = ''): string =>
    `<div class="frame"><span ${frame.user ? formatLocationAttributes(frame) : 'class="library"'}>${escapeHtml(formatFrameTitle(frame, options))}</span>${body}</div>`;
  if ('folded' in row) {
    const { packageName, calls } = describeFrames(row.folded);
    const innermostPackage =
      row.folded
        .filter(({ file }) => !isBacktrailFile(file ?? ''))
        .map(getPackageName)
        .findLast(Boolean) ?? packageName;
    const packages = [...new Set([packageName, innermostPackage])].join(', ');
    const isRepetition = row.summary && row.folded.some(({ user }) => user);
    const summary = isRepetition
      ? escapeHtml(row.summary!)
      : `in <b>${escapeHtml(packages)}</b>${escapeHtml(calls)}`;
    const frames = row.folded.toReversed().map((frame) => renderFrame(frame));
    return `<details><summary>${summary}</summary>${frames.join('')}</details>`;
  }
  const { frame } = row;
  const note = formatMappingNote(frame, options);
  const remarks =
    (row.reason ? `<p class="reason">${renderProse(row.reason)}</p>` : '') +
    (note ? `<p class="note">${escapeHtml(note)}</p>` : '');
  if (row.showsExcerpt) return renderFrame(frame) + renderExcerpt(frame.excerpt!, frame.line!) + remarks;
  return renderFrame(frame, (frame.source ? `<pre>${highlightSource(frame.source)}</pre>` : '') + remarks);
}

function renderExcerpt({ firstLine, lines, start, end }: Excerpt, markedLine: number): string {
  const rows = lines.map((text, index) => {
    const lineNumber = Number(firstLine) + index;
    if (lineNumber !== markedLine) return `<span data-line="${lineNumber}">${highlightSource(text)}</span>`;
    const mark = `<mark>${escapeHtml(text.slice(start, end))}</mark>`;
    return `<span class="marked" data-line="${lineNumber}">${highlightSource(text, 0, start)}${mark}${highlightSource(text, end)}</span>`;
  });
  return `<pre>${rows.join('')}</pre>`;
}

function renderOrigins(report: Report, options: RenderOptions): string {
  const { values, lineage, origins } = groupOrigins(report);
  const renderCode = (text = ''): string => `<code>${escapeHtml(text)}</code>`;
  const renderSource = ({ source = '' }: ReportFrame): string => `<code>${highlightSource(source)}</code>`;
  const renderOrigin = ({ label, frame }: Report['origins'][number]): string =>
    `${escapeHtml(label)} at <span ${formatLocationAttributes(frame)}>${renderCode(formatRelativeLocation(frame, options))}</span>`;
  const renderTable = (title: string, rows: string[][]): string =>
    `<h2>${title}</h2><table>${rows.map((cells) => `<tr><td>${cells.join('<td>')}`).join('')}</table>`;
  const valueRows = values.map((value) => [
    escapeHtml(value.label),
    renderCode(value.description),
    value.origins.map(renderOrigin).join('<br>'),
  ]);
  const originRows = origins.map((origin) => [renderOrigin(origin), renderSource(origin.frame)]);
  const lineageRows = lineage.map(({ frame }) => [
    `<span ${formatLocationAttributes(frame)}>${renderCode(formatRelativeLocation(frame, options))}</span>`,
    renderSource(frame),
  ]);
  return (
    (report.call ? renderTable(`In the call to ${escapeHtml(report.call.api)}`, valueRows) : '') +
    (origins.length > 0 ? renderTable('Related lines', originRows) : '') +
    (lineage.length > 0 ? renderTable('Built from', lineageRows) : '')
  );
}

/** The data attributes let a page that embeds the report link the location to an editor. */
function formatLocationAttributes({ file, line, column }: ReportFrame): string {
  if (file === null || line === null) return 'class="location"';
  return `class="location" data-file="${escapeHtml(file)}" data-line="${Number(line)}" data-column="${Number(column ?? 1)}"`;
}
