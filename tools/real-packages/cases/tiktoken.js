import { get_encoding } from 'tiktoken';

export default () => get_encoding('gpt2').encode('Some text').join();
