import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import GithubSlugger from 'github-slugger';
import { marked } from 'marked';
import { expect, test } from 'vitest';

const PAGES = ['.', 'docs'].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name)),
);

function tokensOf(page, ...types) {
  const tokens = [];
  void marked.walkTokens(marked.lexer(readFileSync(page, 'utf8')), (token) => {
    if (types.includes(token.type)) tokens.push(token);
  });
  return tokens;
}

const plainText = ({ tokens, text }) => tokens?.map(plainText).join('') ?? text;

function anchorsOf(page) {
  const slugger = new GithubSlugger();
  return tokensOf(page, 'heading').map((heading) => slugger.slug(plainText(heading)));
}

function leadsSomewhere(page, link) {
  // Other sites are not asked, so that the test needs no network.
  if (URL.canParse(link)) return true;
  const [path, anchor] = link.split('#').map(decodeURIComponent);
  const file = path ? join(dirname(page), path) : page;
  return existsSync(file) && (anchor === undefined || anchorsOf(file).includes(anchor));
}

test.each(PAGES)('every link of %s leads to a file, and to its heading', (page) => {
  const links = tokensOf(page, 'link', 'image').map(({ href }) => href);
  expect(links.filter((link) => !leadsSomewhere(page, link))).toEqual([]);
});

test.each(['docs/nothing.md', 'docs/api.md#nothing', '#nothing'])('%s leads nowhere', (link) => {
  expect(leadsSomewhere('README.md', link)).toBe(false);
});
