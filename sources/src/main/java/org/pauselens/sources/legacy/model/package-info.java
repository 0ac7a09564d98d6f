/** What a legacy log's records are made of: stamps, brackets, sizes, and the pause that they add up to. */
package org.pauselens.sources.legacy.model;
