/** What the launcher alone needs of this module. It is no part of the promised API. */
package org.pauselens.api.host;
