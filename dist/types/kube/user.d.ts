export interface User {
    username: string;
    groups: string[];
}
export declare function serviceAccountUser(namespace: string, name: string): User;
