import { lintSource } from '@secretlint/core';
import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import type { Range } from './splice.ts';
import { isObject } from './value.ts';

export interface Secret extends Range {
  /** Such as "GitHub token". It never holds any of the secret. */
  readonly kind: string;
}

/** The scanners alone: with its filter, a "secretlint-disable" in pasted code would hide all that follows. */
const config = {
  rules: rules
    .filter(({ meta }) => meta.type === 'scanner')
    .map((rule) => ({ id: rule.meta.id, rule, options: { enableIDScanRule: true } })),
};

const kinds: Readonly<Record<string, string>> = {
  aws: 'AWS key',
  basicauth: 'address with a password',
  'database-connection-string': 'database address with a password',
  privatekey: 'private key',
  github: 'GitHub token',
  gitlab: 'GitLab token',
  openai: 'OpenAI key',
};

/** What secretlint's recommended rules find in a text, in order and without overlaps. */
export async function findSecrets(text: string): Promise<Secret[]> {
  // The leading space keeps secretlint from taking off a byte order mark, which would shift every offset.
  const source = { content: ` ${text}`, filePath: 'text.txt', ext: '.txt', contentType: 'text' } as const;
  const { messages } = await lintSource({ source, options: { config, noPhysicFilePath: true } });
  const found = messages
    .filter(({ messageId }) => messageId !== 'AWSAccountID')
    .map(({ ruleId, range: [start, end], data }): Secret => {
      // One rule's range begins at the variable's name and so stops short of the key's end. Its data has the key.
      const key = isObject(data) && typeof data.KEY === 'string' ? data.KEY : '';
      const from = Math.max(start - 1, text.indexOf(key, start - 1));
      const name = ruleId.replace('@secretlint/secretlint-rule-', '');
      return { from, to: from + end - start, kind: kinds[name] ?? `${name.replaceAll('-', ' ')} token` };
    })
    .toSorted((a, b) => a.from - b.from || b.to - a.to);
  const apart: Secret[] = [];
  for (const secret of found) {
    const last = apart.at(-1);
    if (!last || secret.from >= last.to) apart.push(secret);
    else apart[apart.length - 1] = { ...last, to: Math.max(last.to, secret.to) };
  }
  return apart;
}
