// The grid of slips has a bar of keys only once it has tables.
import { startKeypad } from "../table/keypad.js";

if (document.querySelector("[data-above-keypad]")) startKeypad();
