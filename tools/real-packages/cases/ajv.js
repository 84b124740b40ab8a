import Ajv from 'ajv';

export default () => {
  const validate = new Ajv().compile({ type: 'number' });
  return validate('text') || validate.errors[0].message;
};
