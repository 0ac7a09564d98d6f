/**
 * The fifth step: from parts to logs. A rotated set's files, the pages of an export and fetches that overlap are all
 * parts, and are joined by what their first and last lines say.
 */
package org.pauselens.sources.log.rotation;
