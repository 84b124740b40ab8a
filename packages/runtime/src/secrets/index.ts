export { maskCredentials } from './credentials.ts';

const SECRET_FOLDER = /(^|\/)\.(ssh|gnupg|aws|azure|kube|password-store|secrets)(\/|$)/;

const SECRET_NAMES = [
  /^\.env([._-].*|rc)?$|\.env$|^\.dev\.vars(\..*)?$/,
  /\.(pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfvars|tfvars\.json|tfstate|tfstate\.backup)$/,
  /^id_(rsa|dsa|ecdsa|ed25519)(?!.*\.pub$)/,
  /^[._](netrc|npmrc|pypirc|pgpass|htpasswd|git-credentials|dockercfg|vault-token|s3cfg|my\.cnf)$/,
  /^\.?(secrets?|credentials?)(\.[\w-]+)?\.(json|ya?ml|toml|ini|xml|txt|properties|cfg|conf)$|^\.(secrets?|credentials)$/,
  /^(credentials|kubeconfig|oauth_creds\.json|(client_secret|service[_-]?account).*\.json)$/,
];

const SECRET_PATH = /(^|\/)(\.docker\/config\.json|\.codex\/auth\.json|\.config\/(gh\/hosts\.yml|gcloud(\/.*)?))$/;

/** A folder named `secrets` is as often source code, so only its data files count. */
const DATA_IN_SECRETS = /(^|\/)(secrets|credentials)\/[^/.]+(\.(json|ya?ml|txt))?$/;

const TEMPLATE = /[._-](example|sample|template|dist)(\.[a-z]+)?$/;

/**
 * Whether a path is named like a file of keys, tokens or passwords. It judges the name alone, so resolve links first.
 *
 * @example
 * looksLikeSecret('apps/web/.env.local'); // true
 * looksLikeSecret('.env.example'); // false
 */
export function looksLikeSecret(path: string): boolean {
  // The usual file systems of macOS and Windows open `.ENV` as `.env`.
  const plain = path.toLowerCase().replaceAll('\\', '/');
  if ([SECRET_FOLDER, SECRET_PATH, DATA_IN_SECRETS].some((pattern) => pattern.test(plain))) return true;
  const name = plain.slice(plain.lastIndexOf('/') + 1).replace(/(\.(bak|old|orig)|~)$/, '');
  return !TEMPLATE.test(name) && SECRET_NAMES.some((pattern) => pattern.test(name));
}
