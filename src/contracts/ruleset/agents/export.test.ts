import * as fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { example } from '../../../testing/documents.ts';
import { hostileText } from '../../../testing/odd-rule-files.ts';
import { phase, rule, rulesetOf, step } from '../../../testing/rulesets.ts';
import { importRuleFile } from '../import/import.ts';
import { readStamp } from './stamp.ts';
import { treatmentsOf } from './target.ts';
import { targets } from './targets/index.ts';
import { toolNamesOf } from './tool-names.ts';

const target = (id) => targets.find((one) => one.id === id);
const exported = (id, root) => target(id).write(root, { tools: toolNamesOf(root), style: 'released' });
const textAs = (id, root) => exported(id, root).files[0].text;
const headerOf = (text) => parse(text.split('---')[1]);

// Markdown has no way to write a line break in a heading, or a space at the edge of a line.
const folded = (text) => text.trim().replace(/ *\n\s*/g, ' ');
const bareRules = (rules = []) =>
  rules.map(({ id, summary, severity, detail = '', evidenceRequired = '' }) => ({
    id,
    summary: folded(summary),
    severity,
    detail: detail.trim(),
    evidenceRequired: folded(evidenceRequired),
  }));
const bareStep = ({ id, title, rules, allowedTools = [], blockedTools = [], subSteps = [] }) => ({
  id,
  title: folded(title),
  allowedTools,
  blockedTools: blockedTools.map(folded),
  rules: bareRules(rules),
  subSteps: subSteps.map(bareStep),
});
const bare = ({ globalPrinciples, phases }) => ({
  principles: bareRules(globalPrinciples),
  phases: phases.map(({ id, label, steps }) => ({ id, label: folded(label), steps: steps.map(bareStep) })),
});

const hostileRuleset = fc.array(hostileText, { minLength: 16, maxLength: 16 }).map((texts) => {
  const t = () => texts.pop();
  const inner = step('inner', { title: t(), notes: [t()], exitCriteria: [t()], blockedTools: [t()] });
  const rules = [
    rule(t(), { summary: t(), detail: t(), evidenceRequired: t() }),
    rule('b', { summary: t(), severity: 'critical' }),
  ];
  const outer = step(t(), { intent: t(), description: t(), rules, subSteps: [inner] });
  return rulesetOf([], {
    label: t(),
    description: t(),
    phases: [phase('p', [outer], { label: t(), description: t() })],
  });
});
const forHostileText = (check) =>
  fc.assert(
    fc.property(hostileRuleset, (root) => {
      check(root);
    }),
    { seed: 72, numRuns: 60 },
  );

describe.each(['agents-md', 'claude-md'])('importing our own %s', (id) => {
  test('gives back the worked example', () => {
    const root = example('code-review.rules.json');
    expect(bare(importRuleFile(textAs(id, root), 'AGENTS.md').ruleset)).toEqual(bare(root));
  });

  test('gives back any text, and steps deeper than headings go', () => {
    const deep = rulesetOf([
      ['f', 'e', 'd', 'c', 'b', 'a'].reduce(
        (inner, name) => step(name, { subSteps: [inner, step(`${name}2`)] }),
        step('g'),
      ),
    ]);
    const check = (root) =>
      expect(bare(importRuleFile(textAs(id, root), 'AGENTS.md').ruleset)).toEqual(bare(root));
    check(deep);
    forHostileText(check);
  });

  test('takes in a bullet that was added by hand', () => {
    const text = textAs(id, rulesetOf([step('mix'), step('bake')]));
    const edited = text.replace(/^- Keep to rule.mix.*\n/m, '$&- NEVER taste raw dough\n');
    const [mix, bake] = importRuleFile(edited, 'AGENTS.md').ruleset.phases[0].steps;
    expect(mix.rules).toMatchObject([
      { id: 'rule.mix' },
      { summary: 'NEVER taste raw dough', severity: 'critical' },
    ]);
    expect(bake).toEqual(step('bake'));
    expect([
      readStamp(text).intact,
      readStamp(text.replaceAll('\n', '\r\n')).intact,
      readStamp(edited).intact,
    ]).toEqual([true, true, false]);
  });
});

test.each(targets.map(({ id }) => id))('in %s, text cannot break the header or add a heading', (id) => {
  const headings = (text) =>
    fromMarkdown(text.replace(/^---\n[^]*?\n---\n/, '')).children.filter(({ type }) => type === 'heading')
      .length;
  const plain = exported(id, rulesetOf([step('a', { subSteps: [step('b')] })])).files;
  forHostileText((root) => {
    for (const [index, { path, text }] of exported(id, root).files.entries()) {
      expect(path).toMatch(/^[\w./-]+$/);
      expect(headings(text)).toBe(headings(plain[index].text));
      const keys = text.startsWith('---') ? Object.keys(headerOf(text)) : [];
      expect(
        keys.filter(
          (key) =>
            !['name', 'description', 'alwaysApply', 'trigger', 'applyTo', 'disallowedTools'].includes(key),
        ),
      ).toEqual([]);
    }
  });
});

test('in the body of a skill, nothing is run', () => {
  forHostileText((root) =>
    expect(textAs('skill', root).split('<!-- Written')[1]).not.toMatch(/(?:^|\s)!`|(?:```|~~~)[ \t]?!/),
  );
});

test('a skill makes no claim to restrict tools', () => {
  const { files, warnings } = exported(
    'skill',
    rulesetOf([step('look', { allowedTools: ['Read'] })], { profile: 'Night Baker!' }),
  );
  expect(files[0].path).toBe('night-baker/SKILL.md');
  expect(Object.keys(headerOf(files[0].text))).toEqual(['name', 'description']);
  expect(treatmentsOf(target('skill'))['Allowed tools']).toBe('advice');
  expect(warnings[0]).toContain('cannot restrict tools step by step');
});

test('the cap of AGENTS.md counts bytes, and the rules past it are named', () => {
  const rules = [
    rule('first'),
    rule('long', { summary: 'あ'.repeat(12_000) }),
    rule('last', { severity: 'critical' }),
  ];
  const [warning] = exported('agents-md', rulesetOf([step('a', { rules })])).warnings;
  expect(warning).toMatch(
    /is 36,\d{3} bytes.*32,768\. 2 rules fall past that: last \(critical\), long\. This/,
  );
  expect(warning).toMatch(
    /the default limit, which project_doc_max_bytes in \.codex\/config\.toml can raise\.$/,
  );
  expect(
    exported('agents-md', rulesetOf([step('a', { rules: [rule('long', { summary: 'a'.repeat(12_000) })] })]))
      .warnings,
  ).toEqual([]);
});

test('a Cursor rule has globs only when it does not always apply', () => {
  expect(textAs('cursor', rulesetOf([step('a')]))).toMatch(/^---\ndescription: .*\nalwaysApply: true\n---/);
  expect(textAs('cursor', rulesetOf([step('a')], { metadata: { globs: '*.ts, *.tsx' } }))).toContain(
    '\nglobs: *.ts,*.tsx\nalwaysApply: false\n',
  );
});

describe('subagents', () => {
  test('each carries the rules and tools in force at its step', () => {
    const outer = step('outer', {
      allowedTools: ['read_file', 'bash'],
      subSteps: [step('inner', { blockedTools: ['bash'] })],
    });
    const { files, warnings } = exported(
      'claude-subagents',
      rulesetOf([outer, step('other')], { globalPrinciples: [rule('always')] }),
    );
    expect(files.map(({ text }) => headerOf(text))).toMatchObject([
      { name: 'baker-outer', tools: 'Read, Bash' },
      { name: 'baker-inner', tools: 'Read', disallowedTools: 'Bash' },
      { name: 'baker-other' },
    ]);
    expect(files[1].text.match(/(?<=Keep to ).*(?=\.)/g)).toEqual(['always', 'rule.outer', 'rule.inner']);
    expect(warnings).toEqual([]);
  });
});

test('bold leads, nested lists and group names go out as they came in, and come back', () => {
  const rules = '- **Stop when:**\n  - A test fails\n  - You are unsure\n- Keep it short\n  - Like this\n';
  const file = `${rules}\n## Work\n\n- Do it\n`;
  const root = importRuleFile(file, 'AGENTS.md').ruleset;
  for (const principle of root.globalPrinciples) principle.appliesDuring = ['Testing'];
  root.globalPrinciples.push({ id: 'core.kind', summary: 'Be kind', severity: 'required' });
  const text = textAs('agents-md', root);
  expect(text.replace(/ <!--.*/g, '')).toContain(`**About:** Testing\n\n${rules}\n**Also:**\n\n- Be kind\n`);
  expect(importRuleFile(text, 'AGENTS.md').ruleset.globalPrinciples).toEqual(root.globalPrinciples);
});

test('a summary that starts like a severity label keeps both its words and its own severity', () => {
  const principle = rule('wait', { summary: '**Critical:** Wait', severity: 'required' });
  const text = textAs('agents-md', rulesetOf([], { globalPrinciples: [principle] }));
  expect(text).toContain('- **Required:** **Critical:** Wait');
  expect(importRuleFile(text, 'AGENTS.md').ruleset.globalPrinciples).toMatchObject([principle]);
});
