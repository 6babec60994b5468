import './install.js';
import { buildApps } from './run.js';

buildApps();
