import { asText } from '../document/value.ts';
import { partsOf, type Part } from '../schema/outline.ts';
import { isField, labelOf } from '../schema/location.ts';
import { style } from './html-export-style.ts';

/** Every text from the document passes through here, and none is ever put in an attribute. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function isPage({ location, node }: Part): boolean {
  return location.declared.hint.page === true && node.height > 0;
}

/** In the order of the form. */
function membersOf(part: Part): Part[] {
  const first = part.location.shape.hint.first ?? [];
  const rank = ({ location }: Part): number => {
    const index = first.indexOf(String(location.path.at(-1)));
    return index >= 0 ? index : first.length + Number(location.shape.hint.secondary === true);
  };
  return partsOf(part).toSorted((a, b) => rank(a) - rank(b));
}

function valueHtml(part: Part): string {
  const { location, node } = part;
  const { input, words, firstIndex, name = [], badge } = location.shape.hint;
  if (node.height === 0) {
    const text =
      typeof node.value === 'string'
        ? node.value
        : (node.spelling ?? (node.value === null ? '–' : JSON.stringify(node.value)));
    const shown = escapeHtml(words && Object.hasOwn(words, text) ? (words[text] ?? text) : text);
    if (input === 'code') return `<pre>\n${shown}</pre>`;
    return input === 'token' ? `<p><code>${shown}</code></p>` : `<p>${shown}</p>`;
  }
  if (node.entries.length === 0) return '<p>None</p>';
  if (node.kind === 'array') {
    const parts = partsOf(part);
    if (input === 'chips' && node.height === 1)
      return `<p>${parts.map((item) => `<code>${escapeHtml(labelOf(item.location))}</code>`).join(', ')}</p>`;
    const items = parts.map((item) => `<li>${valueHtml(item)}</li>`).join('');
    return firstIndex === undefined ? `<ul>${items}</ul>` : `<ol start="${firstIndex}">${items}</ol>`;
  }
  const members = membersOf(part);
  if (badge === undefined) return fieldsHtml(members);
  // Something with a badge, such as a rule, starts with the badge and its name.
  const lead = [badge, name[0], 'id'].map((key) =>
    members.find((member) => member.location.path.at(-1) === key && member.node.kind === 'string'),
  );
  const [badgeText, nameText, id] = lead.map((member) => escapeHtml(asText(member?.node.value ?? '')));
  const others = members.filter((member) => !lead.includes(member));
  return `<p><b>${badgeText}</b> ${nameText} <small>${id}</small></p>${fieldsHtml(others)}`;
}

function fieldsHtml(members: readonly Part[]): string {
  const termOf = ({ location, node }: Part): string =>
    isField(location) && location.shape.hint.when && node.height > 0
      ? location.shape.title
      : labelOf(location);
  const rows = members.map((member) => `<dt>${escapeHtml(termOf(member))}</dt><dd>${valueHtml(member)}</dd>`);
  return rows.length > 0 ? `<dl>${rows.join('')}</dl>` : '';
}

/** A page's own fields, and then the pages inside it as sections. */
function bodyHtml(part: Part, level: number, between: string = ''): string {
  if (part.node.kind !== 'object') return valueHtml(part);
  const pagesIn = (member: Part): Part[] => {
    const candidates = isPage(member) ? [member] : partsOf(member);
    return candidates.every(isPage) ? candidates : [];
  };
  const members = membersOf(part).filter(
    ({ location, node }) =>
      node.value !== labelOf(part.location) || location.path.at(-1) !== part.location.shape.hint.name?.[0],
  );
  const tag = `h${Math.min(level + 1, 6)}`;
  const sections = members
    .flatMap(pagesIn)
    .map(
      (page) =>
        `<section><${tag}>${escapeHtml(labelOf(page.location))}</${tag}>${bodyHtml(page, level + 1)}</section>\n`,
    );
  return fieldsHtml(members.filter((member) => pagesIn(member).length === 0)) + between + sections.join('');
}

/**
 * A document as a page to read and print. It has no script and loads nothing. `picture` is trusted HTML, and so is
 * `article`, which takes the place of the fields.
 */
export function exportAsHtml(root: Part, file: string, picture: string = '', article?: string): string {
  const figure = picture && `<figure>${picture}</figure>`;
  const title = escapeHtml(article === undefined ? labelOf(root.location) : file);
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; font-src data:">
<meta name="generator" content="Contract Studio, page format 1">
<title>${title}</title><style>${style}</style></head>
<body><header><h1>${title}</h1><p>${escapeHtml(root.location.declared.title)}${article === undefined ? ` · ${escapeHtml(file)}` : ''}</p></header>
<main>${article === undefined ? bodyHtml(root, 1, figure) : figure + article}</main></body></html>
`;
}
