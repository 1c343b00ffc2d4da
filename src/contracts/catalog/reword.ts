import { errorCode } from '../../core/contract/codes.ts';
import type { Finding } from '../../core/contract/diagnostic.ts';
import { setTo } from '../../core/schema/fixes.ts';
import { locationAt, type SchemaLocation } from '../../core/schema/location.ts';
import { about } from '../../core/schema/subject.ts';
import { isList } from '../../core/document/value.ts';

export const unsupportedCodes = {
  newerLoader: errorCode(
    'catalog/newer-loader',
    '`shadow` or a list of makers needs a later version of the ai-decision library.',
  ),
  mergeKey: errorCode('catalog/merge-key', 'YAML 1.2 does not merge `<<`. Among labels this is a warning.'),
};

const onlyLater = 'Only later versions of ai-decision, the library that loads catalogs, accept';

/** Some keys that the schema rejects are not typos, so their messages give the real cause. */
export function rewordUnsupported(finding: Finding, root: SchemaLocation): Finding {
  const location = locationAt(root, finding.path);
  const { parent = root, value } = location;
  const name = finding.path.at(-1);
  if (finding.code === 'schema/unknown-key' && name === '<<') {
    const message = about(
      parent,
      '"<<" merges nothing in YAML 1.2, which the loader reads. Write the keys out.',
    );
    return { ...finding, code: unsupportedCodes.mergeKey.id, message };
  }
  const code = unsupportedCodes.newerLoader.id;
  if (finding.code === 'schema/unknown-key' && name === 'shadow')
    return { ...finding, code, message: about(parent, `this contract rejects "shadow". ${onlyLater} it.`) };
  if (finding.code !== 'schema/wrong-type' || name !== 'maker' || !isList(value)) return finding;
  const fixes = value.filter((maker) => typeof maker === 'string').map((maker) => setTo(location, maker));
  const message = about(location, `this contract takes one maker. ${onlyLater} a list.`);
  return { ...finding, code, message, fixes };
}
