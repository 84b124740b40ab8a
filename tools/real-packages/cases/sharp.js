import sharp from 'sharp';

const create = { width: 1, height: 1, channels: 3, background: 'red' };

export default async () => (await sharp({ create }).raw().toBuffer()).toString('hex');
