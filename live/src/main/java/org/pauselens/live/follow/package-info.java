/** A log that is still being written, as one stream of bytes. */
package org.pauselens.live.follow;
