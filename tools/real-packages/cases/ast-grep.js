import { Lang, parse } from '@ast-grep/napi';

export default () => parse(Lang.JavaScript, 'log(1 + 2)').root().find('log($A)').getMatch('A').text();
