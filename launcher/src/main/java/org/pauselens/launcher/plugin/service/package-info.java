/** The services that plugins provide: their types, their providers, and the threads that make them. */
package org.pauselens.launcher.plugin.service;
