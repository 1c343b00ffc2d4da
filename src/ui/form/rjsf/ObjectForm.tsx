import Form, { type FormProps } from '@rjsf/core';
import type { RegistryFieldsType, ValidatorType } from '@rjsf/utils';
import { memo, useId, type ReactNode } from 'react';
import type { Shape } from '../../../core/schema/shape.ts';
import type { Binding } from '../binding.ts';
import { OwnerContext } from './context.ts';
import { FieldTemplate, ValueField } from './FieldTemplate.tsx';
import { flatSchemas } from './flat-schema.ts';
import { ObjectFieldTemplate } from './ObjectFieldTemplate.tsx';

const templates: FormProps['templates'] = { FieldTemplate, ObjectFieldTemplate };
const fields: RegistryFieldsType = { value: ValueField };

/** RJSF requires a validator, but has no data to validate: documents are checked in the worker. */
const validator: ValidatorType = {
  isValid: () => true,
  rawValidation: () => ({}),
  validateFormData: () => ({ errors: [], errorSchema: {} }),
};

/**
 * RJSF is given a schema and no data. With data it would fill in defaults, wipe a union's branch and
 * round long numbers; without, it also has no reason to render again while someone types.
 */
const Fields = memo(function Fields({ shape }: { readonly shape: Shape }): ReactNode {
  return (
    <Form
      {...flatSchemas(shape)}
      validator={validator}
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
  // The shapes of a run-time schema share one pointer, so a control keeps its focus when a condition changes the shape.
  return (
    <OwnerContext value={binding}>
      <Fields key={shape.pointer} shape={shape} />
    </OwnerContext>
  );
}
