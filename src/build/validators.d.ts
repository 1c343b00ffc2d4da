/** The schema's validators, by the pointer of what each checks. */
declare module '*?validators' {
  const validators: import('../core/schema/schema.ts').Validators;
  export default validators;
}

/** The validators that RJSF asks for, by the id of each flat form. */
declare module '*?forms' {
  const validators: import('../core/schema/schema.ts').Validators;
  export default validators;
}
