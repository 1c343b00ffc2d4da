import type { Range } from '../../../core/document/splice.ts';
import { anyOf } from '../../../core/text/any-of.ts';

// Each pattern ends with the credential, as its only group.
const authorizationHeader =
  /\b(?:[Bb]earer|[Aa]uthorization["']?: ["']?(?:Basic|[Tt]oken)) (?=[\w.~+/-]{0,200}\d)([\w.~+/=-]{16,})/;
const secretVariable =
  /\b(?:[A-Z\d]{1,30}_){0,8}(?:API_?KEY|ACCESS_KEY|SECRET(?:_KEY)?|TOKEN|PASSWORD)=["']?([\w+/@!#%^*-][^\s"'`]{7,})/;
const jsonWebToken = /(?<![\w-])(eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{10,})/;
const credentials = new RegExp(anyOf(authorizationHeader, secretVariable, jsonWebToken), 'g');

/** Finds the credentials in logs and commands that secretlint misses: authorization headers, JWTs and variables such as `DB_PASSWORD=`. */
export function findCredentials(text: string): Range[] {
  return Array.from(text.matchAll(credentials), ({ 0: match, 1: header, 2: variable, 3: jwt, index }) => {
    const to = index + match.length;
    return { from: to - (header ?? variable ?? jwt ?? '').length, to };
  });
}
