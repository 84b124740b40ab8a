// Rstest starts every project's tests in the root. They expect their package's folder, as under `npm test`.
process.chdir(process.env.PACKAGE_FOLDER);
