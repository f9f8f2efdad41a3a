import type { PageNode } from '../../schema/page.ts';
import { walk } from '../../schema/page-tree.ts';
import { isRecord } from '../../schema/roles.ts';
import { fold } from '../../utils/text.ts';

/** Whether a heading is this text, with or without an emoji before it or a count after it. */
export function titleIs(heading: string, text: string): boolean {
  const bare = (title: string): string => fold(title).replace(/^[^\p{L}\d{]+|\s*(?:\(\d+\)|:)$/gu, '');
  return bare(text) !== '' && bare(heading) === bare(text);
}

/** For each heading that passes the test, what comes under it: all up to the next heading of its level or above. */
export function sectionsOf(root: PageNode, isWanted: (heading: string) => boolean): PageNode[] {
  return [...walk(root)].flatMap((parent) => {
    const { children = [], role } = parent;
    const first = children.findIndex((child) => child.role === 'heading');
    return children.flatMap((heading, index) => {
      if (heading.role !== 'heading' || !isWanted(heading.name)) return [];
      const isOneRecord = isRecord(parent) && ![...walk(parent)].slice(1).some(isRecord);
      if (isOneRecord || (index === first && role.endsWith('dialog'))) return [parent];
      const next = children.findIndex((other, at) => at > index && levelOf(other) <= levelOf(heading));
      // A box may have a figure above its heading, and a page a badge above its title.
      const isTitle = index === first && (heading.level === 1 || (role !== 'page' && role !== 'main'));
      const isSubtitle = isRecord(parent) && children.slice(0, index).every((child) => !child.children);
      const start = isTitle || isSubtitle ? 0 : index;
      return [{ ...parent, children: children.slice(start, next < 0 ? undefined : next) }];
    });
  });
}

/** A record's title does not end the section that lists it, whatever its level. */
function levelOf(node: PageNode): number {
  if (node.role === 'heading') return node.level ?? 2;
  const [first] = node.children ?? [];
  return first?.role === 'heading' && !isRecord(node) ? levelOf(first) : Infinity;
}
