/** The parts that a unified log's lines share: decorators, a title, and the figures after it. */
package org.pauselens.sources.unified.syntax;
