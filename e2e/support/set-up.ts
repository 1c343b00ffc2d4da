import { findBrowser } from './browser.ts';
import { serve } from './command.ts';

export default async function setUp() {
  process.env.CONTRACT_STUDIO_BROWSER = findBrowser();
  const { address, stop } = await serve();
  process.env.CONTRACT_STUDIO_ADDRESS = address;
  return stop;
}
