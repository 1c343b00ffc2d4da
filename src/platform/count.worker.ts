import { loadTokenizer } from '../core/tokens.ts';

const loading = loadTokenizer();

/** Answers each list of texts, in turn, with their token counts; with null when it cannot count. */
addEventListener('message', ({ data }: MessageEvent<readonly string[]>) => {
  void loading
    .then((countTokens) => data.map(countTokens))
    .catch(() => null)
    .then((counts) => postMessage(counts));
});
