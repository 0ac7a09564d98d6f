/** Opens gzip, zip and tar files, within limits. An entry's name is only a label: no file is ever made under it. */
package org.pauselens.sources.archive;
