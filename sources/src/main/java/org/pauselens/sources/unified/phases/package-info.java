/** From the lines of a pause's phases to their tree. */
package org.pauselens.sources.unified.phases;
