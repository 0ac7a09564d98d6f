/** The findings for OpenJ9, with its own options as advice. */
package org.pauselens.openj9.rules;
