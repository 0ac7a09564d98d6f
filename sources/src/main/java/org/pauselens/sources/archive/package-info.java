/** Opens gzip and zip files as streams, within limits and without writing to disk. */
package org.pauselens.sources.archive;
