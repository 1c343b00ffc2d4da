import { baseName } from '../../../core/syntax/file-names.ts';
import { anyOf } from '../../../core/text/any-of.ts';
import type { Mention, MentionKind } from './material.ts';

const extensions = new Set(
  `astro bash bat c cc cfg cjs clj cmake conf cpp cs csproj css csv cts cxx dart erb erl ex exs go gradle graphql groovy h
  hpp hs html ini ipynb java jl js json jsonc jsx kt kts less lock lua md mdc mdx mjs ml mod mts php pl properties proto
  ps1 py pyi pyx rb rs rst sass scala scss sh sql svelte swift tf toml ts tsx txt vue xml yaml yml zig`.split(
    /\s+/,
  ),
);

const buildFile = /(?:Make|Docker|Container|Gem|Rake|Jenkins|Just|Proc|Vagrant)file/;
const dotfile = /\.(?:\w+(?:rc|ignore)|env(?:\.\w+)?|editorconfig|gitattributes)/;
const wellKnownName = new RegExp(`^${anyOf(buildFile, dotfile, /LICENSE|README|CODEOWNERS/)}$`);

/** What a CDN serves, and a bundle with a hash in its name. */
const builtScript =
  /^https?:\/\/(?:cdn[\w.-]*|unpkg\.com|esm\.sh)\/|^https?:\/\/\S*\/(?:_next\/static\/|(?:assets|static)\/\S*[.-](?=[\w-]*[A-Z\d])[\w-]{6,20}(?:\.chunk)?\.js)/;

const product =
  /(?:node|next|nuxt|vue|react|express|nest|three|d3|chart|angular|ember|backbone|moment|day|solid|alpine)\.js/;
const memberExpression = /(?:res|req|resp|response|request|express)\.json|(?:this|self)\.\w+|\w\.\w\.\w/;
/** A word that is spelled like a file and is not one. */
const lookalike = new RegExp(`^${anyOf(product, memberExpression)}$`, 'i');

const dependencyFolder =
  /(?:^|\/)(?:node_modules|site-packages|dist-packages|vendor|\.venv|\.cargo|\.rustup|\.yarn|\.m2|gems)\//;
const nodeRuntime = /^(?:node:|internal\/(?:modules|process|timers|bootstrap|main|streams)\b.*\.js$)/;
const pythonRuntime = /\/lib(?:64)?\/(?:python|pypy)\d|\/Python[\d.-]*\/[Ll]ib\//;
const rustRuntime = /^\/rustc\/|^library\/(?:std|core|alloc|test)\//;
const systemLibrary = /^\/usr\/(?:include|lib)\//;

const goModule = /\/pkg\/mod\/|@v\d+\.\d+\.\d+[^/]*\/.*\.go$/;
const goSourceRoot = /\/(?:go(?:-?[\d.]+)?|libexec|go\/[\d.]+\/\w+)\/src\/(?![^/]*\.[^/]*\/)(?:pkg\/)?/;
const goStandardPackage = /(?:runtime|testing|reflect|net|sync|os|internal|encoding|database|fmt|io)\//;
const goRuntime = new RegExp(goSourceRoot.source + goStandardPackage.source);

const jvmLibraryPackage = anyOf(
  /javax?|jdk|sun|kotlinx?|scala|junit|jakarta|android|io\/netty|reactor|okhttp3/,
  /com\/(?:sun|intellij|fasterxml|zaxxer|google\/(?:common|gson))/,
  /org\/(?:junit|testng|opentest4j|assertj|mockito|hamcrest|gradle|springframework|hibernate)/,
  /org\/(?:eclipse\/jetty|apache\/(?:maven|catalina|tomcat|coyote))/,
);
const jvmLibrary = new RegExp(String.raw`^${jvmLibraryPackage}/.*\.(?:java|kt|scala)$`);

const libraryPath = new RegExp(
  anyOf(
    dependencyFolder,
    nodeRuntime,
    pythonRuntime,
    rustRuntime,
    systemLibrary,
    goModule,
    goRuntime,
    jvmLibrary,
  ),
);

/** True if the name alone shows that this is a file. */
export function hasKnownName(path: string): boolean {
  const name = baseName(path);
  const dot = name.lastIndexOf('.');
  return wellKnownName.test(name) || (dot > 0 && extensions.has(name.slice(dot + 1)));
}

/** True for a word of prose that names a file, and not a product, a host or a property. */
export function isFileInProse(path: string): boolean {
  if (/^[\w-]+(?:\.[\w-]+)*\.(?:com|org|net|io|dev)\//.test(path)) return false;
  // A route, as in "/index.json"
  if (path.lastIndexOf('/') === 0) return false;
  // Two products, as in "React/Next.js"
  if (/^[A-Z][^/]*\/[A-Z][^/]*$/.test(path) && lookalike.test(baseName(path))) return false;
  return hasKnownName(path) ? !lookalike.test(path) : /^[^/].*\/[^/]+\.[a-z]{2,6}$/.test(path);
}

/** Decodes the escapes of a URL. A run of them that is not UTF-8 stays as it is. */
function decoded(path: string): string {
  return path.replace(/(?:%[\da-f]{2})+/gi, (run) => {
    const text = new URLSearchParams(`run=${run}`).get('run') ?? run;
    return text.includes('\ufffd') ? run : text;
  });
}

/** The path in a location, which may be a URL of a file, a dev server or a bundler. */
function pathIn(location: string): string {
  // People mask a part of a path, as in "/home/<user>/shop".
  const path = location
    .trim()
    .replace(/\\+/g, '/')
    .replace(/\/<([\w -]{1,40})>(?=\/)/g, '/$1');
  const [origin] =
    /^(?:file:\/\/|https?:\/\/[^/]*\/(?:@fs(?=\/))?|webpack[\w-]*:\/\/[^/]*\/(?:\([\w-]+\)\/)?)/.exec(path) ??
    [];
  const local = origin ? decoded(path.slice(origin.length).replace(/[?#].*/, '')) : path;
  return local.replace(/^\/(?=[A-Za-z]:\/)|^(?:\.\/)+/, '');
}

/** Returns undefined if the location is not a file, such as `<anonymous>`, `localhost:3000` or `[eval]`. */
export function mentionOf(
  kind: MentionKind,
  location: string,
  why: string,
  line?: string | number,
  lastLine: string | number | undefined = line,
): Mention | undefined {
  const path = pathIn(location);
  const isListed = kind === 'diff' || kind === 'status';
  const isFile =
    !/[<>|"*?\p{Cc}]|:\/\/|\/$|^$/u.test(path) &&
    (isListed || hasKnownName(path) || /^node:|\/[^/]+\.[A-Za-z]\w{0,7}$/.test(path));
  if (!isFile) return undefined;
  const [first, last] = [Number(line), Number(lastLine)];
  return {
    path,
    ...(first >= 1 && { lines: { first, last: last >= first ? last : first } }),
    kind,
    why,
    isLibrary: !isListed && (libraryPath.test(path) || builtScript.test(location)),
  };
}
