import Form, { type FormProps } from '@rjsf/core';
import type { RegistryFieldsType, RJSFSchema, UiSchema, ValidatorType } from '@rjsf/utils';
import { createPrecompiledValidator, type ValidatorFunctions } from '@rjsf/validator-ajv8';
import { memo, useId, type ReactNode } from 'react';
import { formSchemaOf } from '../../../core/schema/form-schema.ts';
import type { Validators } from '../../../core/schema/schema.ts';
import type { Shape } from '../../../core/schema/shape.ts';
import { effectiveContract } from '../../../state/document.ts';
import { useDocument } from '../../kit/use-studio.ts';
import type { Binding } from '../binding.ts';
import { OwnerContext } from './context.ts';
import { FieldTemplate, ValueField } from './FieldTemplate.tsx';
import { ObjectFieldTemplate } from './ObjectFieldTemplate.tsx';

interface Blueprint {
  readonly schema: RJSFSchema;
  readonly uiSchema: UiSchema;
  readonly validator: ValidatorType;
}

const templates: FormProps['templates'] = { FieldTemplate, ObjectFieldTemplate };
const fields: RegistryFieldsType = { value: ValueField };
const blueprints = new WeakMap<Shape, Blueprint>();

function blueprintOf(shape: Shape, validators: Validators): Blueprint {
  const known = blueprints.get(shape);
  if (known) return known;
  const schema: RJSFSchema = formSchemaOf(shape);
  const uiSchema: UiSchema = {
    'ui:order': [...(shape.hint.first ?? []), '*'],
    'ui:submitButtonOptions': { norender: true },
    ...Object.fromEntries([...shape.properties.keys()].map((name) => [name, { 'ui:field': 'value' }])),
  };
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- RJSF's own precompiler made these
  const compiled = validators as ValidatorFunctions;
  const blueprint = { schema, uiSchema, validator: createPrecompiledValidator(compiled, schema) };
  blueprints.set(shape, blueprint);
  return blueprint;
}

/**
 * RJSF is given a schema and no data. With data it would fill in defaults, wipe a union's branch and
 * round long numbers; without, it also has no reason to render again while someone types.
 */
const Fields = memo(function Fields({ shape }: { readonly shape: Shape }): ReactNode {
  const { formValidators } = useDocument(effectiveContract);
  return (
    <Form
      {...blueprintOf(shape, formValidators)}
      tagName="div"
      className="object-form"
      idPrefix={useId()}
      templates={templates}
      fields={fields}
      showErrorList={false}
    />
  );
});

/** The fields of one object whose schema declares them. */
export function ObjectForm({ binding }: { readonly binding: Binding }): ReactNode {
  const { shape } = binding.location;
  return (
    <OwnerContext value={binding}>
      <Fields key={shape.pointer} shape={shape} />
    </OwnerContext>
  );
}
