/** What commands do with a finished report: write it, tell its problems and judge {@code --fail-on}. */
package org.pauselens.launcher.cli.results;
