// Outputs are judged by what real parsers make of them.
import MarkdownIt from 'markdown-it';
import { parse, type DefaultTreeAdapterTypes as Tree } from 'parse5';

function descendants(node: Tree.Node): Tree.Node[] {
  return [node, ...('childNodes' in node ? node.childNodes.flatMap(descendants) : [])];
}

export function textOf(node: Tree.Node): string {
  return descendants(node)
    .map((inner) => ('value' in inner ? inner.value : ''))
    .join('');
}

export function elementsOf(node: Tree.Node, ...names: string[]): Tree.Element[] {
  return descendants(node).filter(
    (inner): inner is Tree.Element => 'tagName' in inner && (names.length === 0 || names.includes(inner.tagName)),
  );
}

export const attributeOf = (element: Tree.Element, name: string) =>
  element.attrs.find((attribute) => attribute.name === name)?.value;

/** Each table as rows of cell texts. */
export function tablesOf(page: Tree.Node): string[][][] {
  return elementsOf(page, 'table').map((table) =>
    elementsOf(table, 'tr').map((row) => elementsOf(row, 'th', 'td').map((cell) => textOf(cell).trim())),
  );
}

export const parseHtml = (html: string) => parse(html);

/** With raw HTML and bare links turned on, as on GitHub. */
export const parseMarkdown = (markdown: string) => parse(MarkdownIt({ html: true, linkify: true }).render(markdown));
