import { Fragment, type ReactNode } from 'react';

/** After a slash or an underscore, and before the first of two extensions, as in ".instructions.md". */
const breakPoints = /(?<=[/_])|(?<=\w)(?=\.\w+\.)/;

/** Lets a line break inside a path or a glob, so that a long one does not push other columns out of view. */
export function Breakable({ text }: { readonly text: string }): ReactNode {
  return text.split(breakPoints).map((segment, index) => (
    <Fragment key={index}>
      {segment}
      <wbr />
    </Fragment>
  ));
}
