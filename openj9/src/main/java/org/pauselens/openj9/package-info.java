/** The source and the flag catalog for OpenJ9. */
package org.pauselens.openj9;
