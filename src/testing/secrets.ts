const filler = (length) => 'aB3dE5gH7jK9'.repeat(8).slice(0, length);

/** Assembled when the tests run, so that no scanner takes this file for a leak. */
export const fakeSecrets = {
  github: ['ghp', filler(36)].join('_'),
  awsKey: filler(40),
  address: ['https://ada', `${filler(12)}@db.internal.test`].join(':'),
};
