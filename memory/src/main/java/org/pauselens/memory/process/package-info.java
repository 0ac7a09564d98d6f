/** The process's memory: its parts, which of them grows, and from where. */
package org.pauselens.memory.process;
