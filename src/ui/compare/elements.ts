import './compare-bar';
import './compare-panel';
import './peak-label';
