/** A schema's validators, compiled by `validators-plugin.ts`. */
declare module '*.schema.json?validators' {
  const validators: import('../core/schema/schema.ts').Validators;
  export default validators;
}
