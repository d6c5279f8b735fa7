// A Markdown page, as its fenced blocks and the prose around them.
import { readFileSync } from 'node:fs';

export interface Block {
  language: string;
  /** The word after the language, which GitHub does not show: a file's name or a rule. */
  mark: string;
  code: string;
  line: number;
  /** The address of a picture that stands right above it. */
  picture: string | undefined;
}

export interface Page {
  path: string;
  text: string;
  /** The text with its blocks blanked, line for line. */
  prose: string;
  blocks: Block[];
}

const FENCED = /^( *)```(\S*) *(.*)\n([^]*?)^\1```$/gm;

export function lineAt(text: string, index: number | undefined): number {
  return text.slice(0, index).split('\n').length;
}

export function readPage(path: string): Page {
  const text = readFileSync(path, 'utf8');
  const blocks = [...text.matchAll(FENCED)].map(({ 2: language = '', 3: mark = '', 4: code = '', index }) => ({
    language,
    mark,
    code,
    line: lineAt(text, index),
    picture: /^!\[.*\]\((.+)\)$/.exec(text.slice(0, index).trimEnd().split('\n').at(-1) ?? '')?.[1],
  }));
  return { path, text, prose: text.replace(FENCED, (block) => block.replace(/.+/g, '')), blocks };
}
