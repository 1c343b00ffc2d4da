const binaryExtensions = [
  'png|jpe?g|gif|webp|avif|ico|icns|bmp|tiff?|psd',
  'pdf|docx?|xlsx?|pptx?',
  'zip|gz|tgz|bz2|xz|zst|7z|tar|jar|whl',
  'woff2?|ttf|otf|eot',
  'mp[34]|m4a|wav|ogg|flac|webm|mov|avi',
  'exe|dll|so|dylib|[ao]|class|pyc|wasm|bin',
  'db|sqlite3?|parquet|onnx|npy|DS_Store',
];
const binaryExtension = new RegExp(`\\.(?:${binaryExtensions.join('|')})$`, 'i');

/** True for a file that need not be read to know that it is not text. */
export function hasBinaryName(path: string): boolean {
  return binaryExtension.test(path);
}
