import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Rendered } from './Rendered.tsx';

const html = (text) => renderToStaticMarkup(createElement(Rendered, { markdown: `## task\n${text}` }));

test.each([
  'Edit __init__.py',
  'See _private_ and __dirname__',
  'src/**/*.ts and lib/**/*.js',
  '*.ts or *.d.*',
  '2*x*y',
  'C:\\work\\.git\\_x',
  'a &amp; b',
])('%s is shown as written', (text) => {
  expect(html(text)).toContain(`<p>${text.replace('&', '&amp;')}</p>`);
});

test('asterisks around words are emphasis', () => {
  expect(html('*Never* add **salt**.')).toContain('<em>Never</em> add <strong>salt</strong>.');
});
