/**
 * Random valid catalogs with anchors, comments and labels that look like numbers. Every answer's description has a
 * word of its own, such as `w7w`, by which a test can follow it. A comment says what it describes:
 * `# <decision> <parameter or -> <member or word>`, where the word `apart` marks one that describes no entry.
 */
export function randomCatalog(random) {
  const pick = (options) => options[random(options.length)];
  const chance = (outOf) => random(outOf) === 0;
  let serial = 0;
  const next = () => (serial += 1);
  const made = [];

  function commented(indent, subject, first, ...rest) {
    return [...(chance(3) ? [`# ${subject}`] : []), first + (chance(3) ? ` # ${subject}` : ''), ...rest].map(
      (line) => indent + line,
    );
  }

  function parameterLines(id, name) {
    const members = pick([
      { type: 'string' },
      { type: 'string', default: '"1.10"' },
      { type: 'number', default: '2.50' },
      { type: 'enum', values: '[red, green, "7"]', default: pick(['red', '"7"']) },
      { type: 'enum', values: '[up, down]' },
      { type: 'boolean', default: 'true', description: 'Set by the caller' },
    ]);
    const pairs = Object.entries(members);
    if (pairs.length === 1) return [`      ${name}: string`];
    if (chance(3)) return [`      ${name}: { ${pairs.map((pair) => pair.join(': ')).join(', ')} }`];
    return [
      `      ${name}:`,
      ...pairs.flatMap((pair) => commented('        ', `${id} ${name} ${pair[0]}`, pair.join(': '))),
    ];
  }

  function criteriaLines(id, type, keys, mention) {
    const inFlow = chance(5);
    const lines = keys.flatMap((key, index) => {
      const word = `w${next()}w`;
      const subject = `${id} - ${word}`;
      const text = `${word} in some words${chance(3) ? mention() : ''}`;
      if (inFlow) return commented('      ', subject, `${type === 'score' ? '' : `${key}: `}"${text}",`);
      const lead = type === 'score' ? '-' : `${key}:`;
      const apart = index > 0 && chance(8) ? ['', `      # ${id} - apart`, ''] : [];
      const entry = pick([
        [`${lead} ${text}`],
        [`${lead} ${text}`],
        [`${lead} >`, `  ${text}`],
        [lead, `  means: ${text} # ${subject}`, '  weight: 1.50'],
      ]);
      return [...apart, ...commented('      ', subject, ...entry)];
    });
    if (!inFlow) return ['', ...lines];
    return type === 'score' ? [' [', ...lines, '      ]'] : [' {', ...lines, '      }'];
  }

  function decisionLines(id) {
    const source = made.length > 0 && !chance(3) ? pick(made) : undefined;
    if (source && chance(6)) return [`  ${id}: *${source.id}`];
    // A member that is shared keeps pointing at the first anchor.
    const own = { id, parameters: id, instructions: id, criteria: id, fallback: id };
    const shares = (member, outOf) => {
      if (!source || !chance(outOf)) return false;
      own[member] = source[member];
      return true;
    };
    const sharesCriteria = shares('criteria', 2);
    const type = sharesCriteria ? source.type : pick(['choice', 'choice', 'score', 'score', 'noul']);
    const names = source?.names ?? [`p${next()}p`, `p${next()}p`];
    const mention = () => ` for \${params.${pick(names)}}`;
    const labels = pick([
      ['none', '"5"', '"3"', '"1"'],
      ['keep', '10', '2'],
      ['yes', 'no', 'unsure'],
      ['keep', 'none'],
    ]);
    const keys = sharesCriteria ? source.keys : type === 'noul' ? ['true', 'false'] : labels;
    const answers = keys.map((key, index) => (type === 'score' ? index : key.replace(/^\d+$/, '"$&"')));
    const sharesFallback = source?.type === type && answers.includes(source.answer) && shares('fallback', 2);
    const answer = sharesFallback ? source.answer : pick(answers);
    const member = (name, isShared, [head, ...rest]) =>
      isShared ? [`    ${name}: *${own[name]}-${name}`] : [`    ${name}: &${id}-${name}${head}`, ...rest];
    const lines = [
      `  ${id}: &${id}`,
      ...commented('    ', `${id} - type`, `type: ${type}`),
      ...member('parameters', shares('parameters', 2), [
        '',
        ...names.flatMap((name) => parameterLines(id, name)),
      ]),
      ...member('instructions', shares('instructions', 3), [` Judge \${params.instructions}${mention()}`]),
      ...member('criteria', sharesCriteria, criteriaLines(id, type, keys, mention)),
      ...member('fallback', sharesFallback, [` ${answer}`]),
    ];
    made.push({ ...own, type, names, keys, answer });
    return lines;
  }

  const lines = ['one', 'two', 'three'].flatMap(decisionLines);
  return `version: 1\ndecisions:\n${lines.join('\n')}\n`;
}
