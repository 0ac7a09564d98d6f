/** The indented rows in which a legacy G1 log gives a pause's phases. */
package org.pauselens.sources.legacy.g1;
