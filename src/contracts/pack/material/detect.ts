import { anyOf } from '../../../core/text/any-of.ts';
import { longestMatch, type Line } from './line.ts';
import { scan } from './scan.ts';

/** The start of a text decides. A log's failure may come late, so its end is read too. */
const sampleLength = 30_000;

/** JSON, front matter, a pack in Markdown, or the first key of a document in YAML. */
const documentStart =
  /^(?:\{\s*(?:["'}/]|\w+:)|\[\s*[{"\]]|---\r?\n[\w-]+:|# Context Pack\s|## (?:task|goal)\r?\n|(?:#.*\r?\n\s*){0,20}(?:\$schema|version|decisions):)/;
const ruleFileTitle =
  /^# (?:(?:AGENTS|CLAUDE|GEMINI)(?:\.md)?|(?:\S+ ){0,3}(?:rules|guidelines|instructions|conventions|style guide))$/im;
const issueLabel = anyOf(
  /describe the bug|bug (?:report|description)|what happened|is your feature request/,
  /(?:steps |how )?to reproduce|reproduction(?: steps)?|再現手順/,
  /(?:expected|actual|current) (?:behaviou?r|results?)|期待(?:する|される)(?:動作|結果)/,
);
const issueHeading = new RegExp(`^[#* ]{0,8}${issueLabel}`, 'i');

const imperative =
  /always|never|do not|don['’]t|use|prefer|avoid|keep|run|write|follow|ensure|make sure|you are|you must/;
const startsWithImperative = new RegExp(String.raw`^\s{0,8}(?:[-*] |\d+\. )?\**${anyOf(imperative)}\b`);
const rule = new RegExp(
  anyOf(startsWithImperative, /\bmust\b/, /\[(?:critical|required|recommended)\]/),
  'i',
);

const symptom = /crash(?:es|ed)|throws|fails|failed|hangs|freezes|is broken|regression|bug/;
const unmetExpectation =
  /(?:does|do|did|is)(?: not|n['’]t) work\w*|no longer|instead of|I (?:get|got|see|expected|tried)|when I/;
const request =
  /users? wants?|would be (?:nice|useful|great)|I(?:['’]d| would) like|please (?:add|fix|support)|feature request/;
const taskTitle = /^(?:# )?(?:fix|implement) /;
const japaneseSymptom = /エラー|バグ|不具合|おかしい|落ち[るま]/;
const complaint = new RegExp(
  String.raw`\b${anyOf(symptom, unmetExpectation, request)}\b|${anyOf(taskTitle, japaneseSymptom)}`,
  'i',
);

function isReport({ role, text, mention }: Line): boolean {
  if (role === 'message') return /(?:\wError|Exception)\b|^(?:Error|panic|error\[\w+\]): |^npm /.test(text);
  if (role === 'failure') return !/^\s*[●✖✕×✗]/.test(text);
  return role === 'diff' || mention !== undefined;
}

/** True for an issue, a trace, a tool's output or a diff. False for a document or a rule file, even one that quotes an error. */
export function isMaterial(text: string): boolean {
  const start = text.trimStart().slice(0, sampleLength);
  if (documentStart.test(start)) return false;
  const lines = scan(text.length > 2 * sampleLength ? `${start}\n${text.slice(-sampleLength)}` : text);
  const prose = lines.flatMap((line) =>
    line.role === 'prose' && line.text ? line.text.slice(0, longestMatch) : [],
  );
  if (ruleFileTitle.test(prose[0] ?? '')) return false;
  if (prose.filter((line) => issueHeading.test(line)).length >= 2) return true;

  const rules = prose.filter((line) => rule.test(line)).length;
  const complaints = prose.filter((line) => !rule.test(line) && complaint.test(line)).length;
  const reports = lines.filter(isReport).length;
  if (reports > 0) return rules < 3 || reports + complaints > rules;
  const isOutline =
    prose.filter((line) => /^\s*(?:#|[-*] |[\w-]+:(?: |$))/.test(line)).length > prose.length * 0.6;
  return complaints > rules && !isOutline && complaints * 15 >= prose.length;
}
