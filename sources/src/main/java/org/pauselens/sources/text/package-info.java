/** What the readers of text logs share: lines, a cursor over their bytes, and the way out to the host. Not exported. */
package org.pauselens.sources.text;
