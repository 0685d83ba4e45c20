// The server's own opening check.
import { startTaps } from "./taps.js";

startTaps();
