/** The schema's validators, by the pointer of what each checks. */
declare module '*?validators' {
  const validators: import('../core/schema/schema.ts').Validators;
  export default validators;
}
